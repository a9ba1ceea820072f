"""The pages that give a front end its screens, and the ways between them."""
