"""The grade, and the evidence from two halves of the respondents that its upper levels need."""
