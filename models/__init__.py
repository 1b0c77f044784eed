"""The bundled judge, and the code and data that train it."""
