"""The widgets that draw a screen."""
