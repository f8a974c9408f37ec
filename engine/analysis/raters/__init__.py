"""What a study says about its raters, people and machines. It needs no fit of the binary answers."""
