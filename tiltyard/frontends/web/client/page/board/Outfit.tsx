// The knight at an armourer's, with a slot on either hand for each thing that he can carry.

import type { ComponentChildren, JSX } from "preact";
import { Doll } from "../art/Doll.tsx";
import type { Look } from "../art/looks.ts";
import { Landscape } from "../art/Picture.tsx";

export function Outfit({
  look,
  children,
}: {
  look: Look;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="outfit">
      <Landscape id="forge" />
      <Doll look={look} />
      <div class="slots">{children}</div>
    </div>
  );
}
