export function runComments(section: Element): void {
  const box = section.querySelector('textarea')!;
  section.addEventListener('submit', (event) => {
    event.preventDefault();
    const comment = Object.assign(document.createElement('li'), { textContent: box.value.trim() });
    if (comment.textContent) section.querySelector('ul')!.append(comment);
    box.value = '';
  });
}
