"""What a layout makes: frames of positioned items, and the pieces that they are the sides of."""
