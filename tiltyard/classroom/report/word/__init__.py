"""Converts the report's page into an editable Word document, laid out by GOST 7.32."""
