"""Text to phrases: which acts a sentence orders, forbids or only tells of."""
