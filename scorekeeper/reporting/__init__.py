"""From the club's results to tables, charts and documents. Only reads."""
