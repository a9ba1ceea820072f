"""What people and programs play through. A front end knows no game and holds no rules."""
