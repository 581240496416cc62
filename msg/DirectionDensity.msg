# A kernel density over the directions in which someone means to point.
geometry_msgs/Point origin  # Where the rays start: the eyes.
geometry_msgs/Vector3 mode  # The unit direction of highest density.
Kernel[] kernels            # Their weights sum to one. A gesture with none takes back the earlier one with its id.
float64[2] scale            # Each Student-t kernel's scale in yaw and in pitch.
float64 degrees_of_freedom
