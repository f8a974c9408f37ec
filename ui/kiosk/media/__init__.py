"""The kiosk's pictures, clips and speech."""
