"""From the club file to tables, charts and documents. Only reads."""
