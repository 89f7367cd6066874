import {
  Archive,
  BookOpen,
  Download,
  FileCode,
  Film,
  FolderOpen,
  GraduationCap,
  Image,
  Info,
  Keyboard,
} from "lucide-preact";
import { LayoutGrid, Link, School, Settings2 } from "lucide-preact";
import { t } from "../language";
import { pageClass } from "../page";
import { fixedLanguage } from "../state/appearance";
import { exercise } from "../state/course";
import { openDesk } from "../state/desk";
import { complain } from "../state/notices";
import { showCourses } from "../state/opening";
import { dialog, guide } from "../state/panels";
import { downloadFilm, downloadPicture, hasFilm, hasPicture } from "../state/pictures";
import { hasPupils } from "../state/pupil";
import { current, rename } from "../state/workspace";
import { chosenLanguage, textSize, theme, themes } from "../storage/settings";
import { Button } from "./Button";
import { Choice } from "./Choice";
import { LanguageChoice } from "./LanguageChoice";
import { Menu, MenuItem } from "./Menu";
import { PupilTools } from "./PupilTools";
import { downloadScript, shortcut } from "./shortcuts";

export function Header() {
  const isReading = guide.value === "tutorial" || guide.value === "reference";
  const showsPupil = pageClass !== null || hasPupils.value; // somebody who only tries the playground is asked nothing
  return (
    <header class={showsPupil ? "top with-pupil" : "top"}>
      <h1>
        <span class="logo" aria-hidden="true" />
        <span>{"gridlang"}</span>
      </h1>
      <nav aria-label={t("Open")}>
        <Button label={t("Examples")} icon={LayoutGrid} look="quiet" onClick={() => (dialog.value = "examples")} />
        <Button
          label={pageClass ? t("Exercises") : t("Courses")}
          icon={GraduationCap}
          look="quiet"
          onClick={showCourses}
        />
        <Button label={t("Files")} icon={FolderOpen} look="quiet" onClick={() => (dialog.value = "files")} />
      </nav>
      <DocumentName />
      {showsPupil && <PupilTools />}
      <div class="top-tools">
        {!pageClass && (
          <Button label={t("Teacher's desk")} icon={School} showLabel="wide" look="quiet" onClick={openDesk} />
        )}
        <Button
          label={t("Manual")}
          icon={BookOpen}
          showLabel="wide"
          look="quiet"
          pressed={isReading}
          onClick={() =>
            (guide.value = isReading ? exercise.value && "task" : exercise.value ? "reference" : "tutorial")
          }
        />
        <Button label={t("Share")} icon={Link} showLabel="wide" look="quiet" onClick={() => (dialog.value = "share")} />
        <Downloads />
        <Settings />
      </div>
    </header>
  );
}

function DocumentName() {
  if (exercise.value) {
    return (
      <div class="document-name">
        <Button
          label={exercise.value.lesson.title}
          look="quiet"
          title={t("Show the task")}
          onClick={() => (guide.value = "task")}
        />
      </div>
    );
  }
  function commit(input: HTMLInputElement): void {
    try {
      rename(input.value);
    } catch (error) {
      complain(error);
    }
    input.value = current.value.name;
  }
  return (
    <div class="document-name">
      <input
        aria-label={t("File name")}
        title={t("Rename")}
        spellcheck={false}
        maxLength={100}
        key={current.value.name}
        defaultValue={current.value.name}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
    </div>
  );
}

function Downloads() {
  const [noPicture, noFilm] = [!hasPicture.value, !hasFilm.value];
  return (
    <Menu label={t("Download")} icon={Download} showLabel="wide">
      <MenuItem label={t("This script")} icon={FileCode} aside={shortcut("S")} onClick={downloadScript} />
      <MenuItem
        label={t("Picture")}
        icon={Image}
        aside="PNG"
        disabled={noPicture}
        onClick={() => downloadPicture("png")}
      />
      <MenuItem
        label={t("Picture")}
        icon={Image}
        aside="SVG"
        disabled={noPicture}
        onClick={() => downloadPicture("svg")}
      />
      <MenuItem label={t("Film")} icon={Film} aside="GIF" disabled={noFilm} onClick={() => downloadFilm("gif")} />
      <MenuItem
        label={t("Film with a player")}
        icon={Film}
        aside="HTML"
        disabled={noFilm}
        onClick={() => downloadFilm("html")}
      />
      <hr />
      <MenuItem label={t("All my work")} icon={Archive} aside="ZIP" onClick={() => (dialog.value = "work")} />
    </Menu>
  );
}

const themeOptions = () =>
  themes.map((value) => ({ value, label: { system: t("Auto"), light: t("Light"), dark: t("Dark") }[value] }));
const sizeOptions = [100, 120, 150].map((value) => ({ value, label: `${value}%` }));

export function Settings() {
  return (
    <Menu label={t("Settings and help")} icon={Settings2}>
      {!fixedLanguage && (
        <>
          <p class="overline">{t("Language")}</p>
          <LanguageChoice
            label={t("Language")}
            unset={t("Auto")}
            value={chosenLanguage.value}
            onChoose={(tag) => (chosenLanguage.value = tag)}
          />
        </>
      )}
      <p class="overline">{t("Colours")}</p>
      <Choice
        label={t("Colours")}
        options={themeOptions()}
        value={theme.value}
        onChoose={(chosen) => (theme.value = chosen)}
      />
      <p class="overline">{t("Text size")}</p>
      <Choice
        label={t("Text size")}
        options={sizeOptions}
        value={textSize.value}
        onChoose={(chosen) => (textSize.value = chosen)}
      />
      <hr />
      <MenuItem label={t("Keys")} icon={Keyboard} onClick={() => (dialog.value = "keys")} />
      <MenuItem label={t("About this page")} icon={Info} onClick={() => (dialog.value = "about")} />
    </Menu>
  );
}
