"""What the game tells the children, and when. It says what; `views.captions` decides how."""
