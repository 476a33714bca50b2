"""`touchline label`: a local page on which a person confirms or corrects the model's proposals."""
