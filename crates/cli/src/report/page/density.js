// A gesture's kernel density over directions, seen from above.

const yawOf = ([x, y]) => Math.atan2(y, x);
const pitchOf = ([x, y, z]) => Math.atan2(z, Math.hypot(x, y));

/** The density in a direction, up to a factor: a sum of Student-t kernels. */
function densityOf({ kernels, scale, freedom }) {
  const centres = kernels.map(([direction, weight]) => [yawOf(direction), pitchOf(direction), weight]);
  return (yaw, pitch) => {
    const shrink = Math.cos(pitch) / scale[0];
    let sum = 0;
    for (const [ownYaw, ownPitch, weight] of centres) {
      const turn = yaw - ownYaw - 2 * Math.PI * Math.round((yaw - ownYaw) / (2 * Math.PI));
      const squared = (turn * shrink) ** 2 + ((pitch - ownPitch) / scale[1]) ** 2;
      sum += weight * (1 + squared / freedom) ** (-(freedom + 2) / 2);
    }
    return sum;
  };
}

/**
 * A picture of the rays' density between the heights `low` and `high`, at its highest over each spot.
 * For objects at one height that is a patch; for objects at many it is a fan.
 */
function densityImage(rays, [low, high], view) {
  const CELL = 5;
  const canvas = html('canvas', { width: Math.ceil(view.width / CELL), height: Math.ceil(view.height / CELL) });
  const context = canvas.getContext('2d');
  const image = context.createImageData(canvas.width, canvas.height);
  for (const ray of rays) {
    const [density, aim] = [densityOf(ray), pitchOf(ray.mode)];
    const peak = density(yawOf(ray.mode), aim);
    for (let cell = 0; cell < canvas.width * canvas.height; cell += 1) {
      const spot = view.toWorld(((cell % canvas.width) + 0.5) * CELL, (Math.floor(cell / canvas.width) + 0.5) * CELL);
      const sight = [spot[0] - ray.origin[0], spot[1] - ray.origin[1]];
      const pitchTo = (height) => Math.atan2(height - ray.origin[2], Math.hypot(...sight));
      const pitch = Math.min(Math.max(aim, pitchTo(low)), pitchTo(high));
      const opacity = 170 * Math.min(1, density(yawOf(sight), pitch) / peak) ** 0.7;
      image.data.set([245, 150, 40, Math.max(opacity, image.data[4 * cell + 3])], 4 * cell);
    }
  }
  context.putImageData(image, 0, 0);
  return svg('image', { class: 'density', href: canvas.toDataURL(), width: CELL * canvas.width, height: CELL * canvas.height });
}
