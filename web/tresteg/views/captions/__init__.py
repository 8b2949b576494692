"""Each of the coach's remarks as a sentence and a picture, since many children cannot read."""
