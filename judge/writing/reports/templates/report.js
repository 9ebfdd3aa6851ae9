
for (const button of document.querySelectorAll(".printing button")) {
  button.addEventListener("click", () => {
    document.body.dataset.print = button.value;
    print();
  });
}
addEventListener("afterprint", () => delete document.body.dataset.print);
