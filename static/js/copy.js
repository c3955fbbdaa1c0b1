// Copying to the clipboard. execCommand, unlike navigator.clipboard, also works on plain HTTP.
{
  function copy(text) {
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    document.addEventListener("copy", fill, { once: true });
    const { copied } = document.getElementById("notice").dataset;
    if (document.execCommand("copy")) {
      notify(copied);
      setTimeout(notify, 2000, "");
    } else {
      document.removeEventListener("copy", fill);
      prompt("", text);
    }
  }

  on("click", "[data-copy-link]", ({ dataset }) => {
    const link = dataset.copyLink ? new URL(dataset.copyLink, location).href : currentAddress();
    copy(dataset.copy ? `${dataset.copy}\n${link}` : link);
  });

  on("click", "[data-copy-embed]", (button) => {
    const address = button.parentNode.querySelector(".embed-link").href.replaceAll("&", "&amp;");
    copy(`<iframe src="${address}" title="Maze Tutor" width="100%" height="560"></iframe>`);
  });
}
