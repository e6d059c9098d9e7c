"""Tables and charts put together as HTML, PDF and spreadsheets."""
