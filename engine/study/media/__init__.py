"""Sounds and videos, as samples and as facts about a file."""
