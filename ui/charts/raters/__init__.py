"""The sections about raters. Each is a view in the window, a chapter of the report and a part of `binquire raters`."""
