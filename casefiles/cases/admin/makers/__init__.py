"""The picture makers, which open over a page of a draft and leave its form alone."""
