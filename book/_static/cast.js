// Figures enlarge, and a table that is wider than the screen says so.
document.addEventListener("DOMContentLoaded", () => {
  const dialog = document.createElement("dialog");
  dialog.className = "cast-enlarged";
  dialog.addEventListener("click", () => dialog.close());
  document.body.append(dialog);

  for (const image of document.querySelectorAll(".cast-figure img")) {
    const button = document.createElement("button");
    button.className = "cast-enlarge";
    button.textContent = "Enlarge";
    image.after(button);
    const enlarge = () => {
      const close = document.createElement("button");
      close.textContent = "Close";
      const copy = new Image();
      copy.src = image.src;
      copy.alt = image.alt;
      dialog.replaceChildren(close, copy);
      dialog.showModal();
    };
    image.addEventListener("click", enlarge);
    button.addEventListener("click", enlarge);
  }

  for (const box of document.querySelectorAll(".cast-scroll, .pst-scrollable-table-container")) {
    const hint = document.createElement("div");
    hint.className = "cast-hint";
    hint.textContent = "Scroll sideways for more →";
    box.before(hint);
    new ResizeObserver(() => (hint.hidden = box.scrollWidth <= box.clientWidth + 2)).observe(box);
  }
});
