// The reader's kind of utterance, and its spans over the words.

const PLACE_PARTS = ['in', 'on', 'to', 'at'];

function drawPiece({ text, part = 'aside', act }) {
  // Punctuation between two spans needs no caption.
  if (part === 'aside' && !/[\p{L}\p{N}]/u.test(text)) return text.trim() && html('span', {}, text.trim());
  const isPlace = PLACE_PARTS.includes(part);
  const caption = isPlace ? `place: ${part}` : [part, act?.replaceAll('_', ' ')].filter(Boolean).join(': ');
  return html('span', { class: 'span', 'data-part': isPlace ? 'place' : part }, html('span', {}, text.trim()), html('small', {}, caption));
}

function showSpans({ reader, takenFor }) {
  const kind = reader && html(
    'span',
    { id: 'kind' },
    html('b', {}, `${reader.kind.replaceAll('_', ' ')} ${reader.percent}%`),
    html('small', {}, takenFor && takenFor !== reader.kind ? `by the reader; taken as: ${takenFor}` : 'by the reader'),
  );
  replace(byId('spans'), kind, reader?.pieces.map(drawPiece)).hidden = !reader;
}
