"""Translation, number formats and text layout, shared by every game and front end."""
