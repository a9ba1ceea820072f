// The other ways for a file to go out or come in: the share sheet, and copied text.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { closeOffer, currentOffer, shareable } from "../files.ts";
import { toast, view } from "../view.ts";
import { Notice } from "./Notice.tsx";

export function FileOffer(): JSX.Element | null {
  const current = currentOffer();
  if (!current) return null;
  const { offer, id } = current;
  return "paste" in offer ? <WayIn key={id} {...offer} /> : <WaysOut key={id} {...offer} />;
}

function WaysOut({ name, text }: { name: string; text: string }): JSX.Element {
  const { words } = view;
  const [isByHand, setByHand] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const shared = useMemo(() => shareable(name, text), [name, text]);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.setSelectionRange(0, text.length);
  }, [isByHand]);

  const share = (): Promise<void> => navigator.share(shared).then(closeOffer, console.info);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return setByHand(true);
    }
    closeOffer();
    toast(words.copied);
  };
  const label = isByHand ? words.copy_by_hand : words.no_download;
  return (
    <Notice kind="offer" text={label} onClose={closeOffer}>
      {isByHand && <textarea ref={box} readOnly value={text} aria-label={label} />}
      {shared && <Way label={words.share} onClick={share} />}
      {!isByHand && <Way label={words.copy} onClick={copy} />}
    </Notice>
  );
}

function WayIn({ paste }: { paste(text: string): void }): JSX.Element {
  const { words } = view;
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), [isOpen]);

  const send = (): void => {
    const text = box.current?.value;
    if (!text) return;
    closeOffer();
    paste(text);
  };
  return (
    <Notice kind="offer" text={isOpen ? words.paste_here : words.no_file} onClose={closeOffer}>
      {isOpen && <textarea ref={box} spellcheck={false} aria-label={words.paste_here} />}
      <Way
        label={isOpen ? words.open : words.paste}
        onClick={isOpen ? send : () => setOpen(true)}
      />
    </Notice>
  );
}

function Way({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="choice" onClick={onClick}>
      <span class="label">{label}</span>
    </button>
  );
}
