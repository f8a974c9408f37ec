"""The page of one respondent, which the kiosk and the window both show and print."""
