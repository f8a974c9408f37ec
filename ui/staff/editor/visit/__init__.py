"""The editor's tab for a whole visit: background questions, then arms, then parts."""
