import { t } from "./language";

/** Returns the script that the page opens on, with its words in the page's language. */
export function welcome(): string {
  const printed = t("The shortest tour takes %s moves.", "\n")
    .split("\n")
    .map((words) => JSON.stringify(words.trim()));
  return `# ${t("Larry (L) must fetch every nut (#) and come home.")}
# ${t("Change the picture, or choose Draw, and run it again.")}

grid nuts {
  L...X...#.
  ..#.X.....
  ....XXX..#
  #.........
  ..XX..X...
  ...#..X.#.
}

let tour = solve nuts
print(${printed.join(", tour.length, ")})
apply moves tour
`;
}
