"""GrUT, by Hromei, Croce and Basili: from a command and a textified map to grounded frames."""
