"""What is made from definitions for people: checks, the bestiary, the schema and the reference."""
