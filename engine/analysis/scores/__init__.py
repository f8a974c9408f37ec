"""The scores themselves: with their covariance, as win rates, as worths of levels, by camp and by person."""
