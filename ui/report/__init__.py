"""The report and the sheet for an ethics board, as HTML and PDF, and the folder that holds them."""
