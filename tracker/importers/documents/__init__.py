"""JSON and YAML, as other tools write them."""
