/** Shows a sentence above the game, as text and never as markup, until it is clicked. */
export function showNotice(text: string | null): void {
  const notice = document.querySelector<HTMLElement>('#notice')!;
  notice.textContent = text;
  notice.hidden = text === null;
  notice.onclick = () => showNotice(null);
}
