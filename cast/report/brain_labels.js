// Names the marker that is nearest to the pointer. Plotly's own labels cannot reach a marker under the brain's surface.
const REACH = 25; // pixels
const plot = document.getElementById("connectome-plot");
const label = document.createElement("div");
label.id = "marker-label";
label.style.cssText = "position:fixed;top:0;left:0;padding:0.2em 0.5em;font:14px sans-serif;background:#333;color:#fff";
label.textContent = "Point at a marker";
document.body.append(label);

// A 4 × 4 matrix, stored by columns, times a vector.
const times = (matrix, vector) => [0, 1, 2, 3].map((row) => vector.reduce((sum, x, i) => sum + matrix[4 * i + row] * x, 0));

function nameNearest(event) {
  const scene = plot._fullLayout.scene._scene;
  const camera = scene.glplot.cameraParams;
  const box = scene.glplot.canvas.getBoundingClientRect();
  const markers = connectomeInfo.connectome;
  let nearest = REACH;
  markers.marker_labels.forEach((name, index) => {
    const xyz = ["x", "y", "z"].map((axis, i) => markers[`marker_${axis}`][index] * scene.dataScale[i]);
    const [x, y, , w] = times(camera.projection, times(camera.view, times(camera.model, [...xyz, 1])));
    const across = box.left + (box.width * (1 + x / w)) / 2;
    const down = box.top + (box.height * (1 - y / w)) / 2;
    const distance = Math.hypot(across - event.clientX, down - event.clientY);
    if (distance < nearest) {
      nearest = distance;
      label.innerHTML = name; // escaped when the page was made
    }
  });
}
plot.addEventListener("pointermove", nameNearest);
plot.addEventListener("pointerdown", nameNearest);
