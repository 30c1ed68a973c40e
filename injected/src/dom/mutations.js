// What a `MutationObserver` is asked to report.

export const ANY_MUTATION = { subtree: true, childList: true, characterData: true, attributes: true };
