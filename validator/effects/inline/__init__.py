"""Reads Python, JavaScript, Ruby, Perl, SQL and patches that a call carries."""
