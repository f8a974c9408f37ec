"""The editor's section for a whole visit: background questions, then arms, then parts."""
