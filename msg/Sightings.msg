# What the sight node finds in one frame, on /sightings. It holds no picture.
ObjectArray found
Appearance[] appearances  # One for each object.
