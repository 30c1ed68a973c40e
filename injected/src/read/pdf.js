// The file behind the browser's PDF viewer, whose pages no script can read.

/** A larger file would not fit one message of the protocol. */
const MAX_PDF_BYTES = 20_000_000;

/** `null` for any other document. `file` is in Base64, and empty if the server does not give the PDF again. */
export async function pdfFile() {
  if (document.contentType !== 'application/pdf') return null;
  try {
    const blob = await (await fetch(location.href, { cache: 'force-cache' })).blob();
    if (blob.size > MAX_PDF_BYTES || !blob.type.startsWith('application/pdf')) return { file: '' };
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise(resolve => (reader.onloadend = resolve));
    return { file: String(reader.result).split(',')[1] ?? '' };
  } catch {
    return { file: '' };
  }
}
