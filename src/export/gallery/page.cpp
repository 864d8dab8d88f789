#include "export/gallery/page.hpp"

#include "export/gallery/html.hpp"
#include "io/message.hpp"
#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"

namespace skn {
namespace {

constexpr const char* pageStyle = R"(
:root { color-scheme: light dark; --page: #f4f2ee; --card: #fff; --text: #22252a; --soft: #5f6670; --accent: #1d63c4; }
@media (prefers-color-scheme: dark) { :root { --page: #16181c; --card: #22262c; --text: #e9ebee; --soft: #a3abb6; --accent: #86b7ff; } }
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 1rem; max-width: 90rem; background: var(--page); color: var(--text);
       font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 1rem 0 0; } h2 { margin: .7rem 0 0; font-size: 1.1rem; }
p { margin: .1rem 0 .5rem; color: var(--soft); } a, summary { color: var(--accent); } h2 a { color: var(--soft); text-decoration: none; }
main { display: grid; gap: 1rem; margin: 1.5rem 0; align-items: start; grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); }
article { min-width: 0; padding: .8rem; border-radius: .6rem; background: var(--card); box-shadow: 0 1px 4px #0003; }
img { display: block; width: 100%; height: 14rem; object-fit: scale-down; }
summary { padding: .35rem 0; cursor: pointer; }
pre { margin: .3rem 0; padding: .5rem; overflow: auto; border-radius: .3rem; background: var(--page); line-height: 1.1; }
.notes { white-space: pre-wrap; max-width: 50rem; } .problem { color: #d0453a; }
button { padding: .4rem 1rem; font: inherit; cursor: pointer; }
)";

// The clipboard interface exists only on https and local pages; elsewhere the selection is copied.
constexpr const char* pageScript = R"(
document.addEventListener("click", async ({target}) => {
  if (!target.matches("button")) return;
  const text = target.previousElementSibling;
  getSelection().selectAllChildren(text);
  const copied = await (navigator.clipboard?.writeText(text.textContent).then(() => true, () => false)) || document.execCommand("copy");
  target.textContent = copied ? "Copied" : "Press Ctrl+C";
  setTimeout(() => target.textContent = "Copy", 1500);
});
)";

QString notesHtml(const QString& notes) {
    return notes.trimmed().isEmpty() ? QString() : qformat("<p class=\"notes\">{}</p>\n", htmlLines(notes));
}

QString imageTag(const QString& file, QSize size, const QString& description) {
    return qformat(R"(<a href="{0}"><img src="{0}" width="{1}" height="{2}" loading="lazy" alt="{3}"></a>)",
                   file, size.width(), size.height(), htmlLine(description));
}

QString cardHtml(const Level& level, const GalleryCard& card) {
    QString text = qformat("<article id=\"level-{}\">\n", level.number);
    if (!card.picture.isEmpty())
        text += imageTag(card.picture, card.size, "The board of " + level.title);
    text +=
        qformat("\n<h2><a href=\"#level-{0}\">{0}.</a> {1}</h2>\n<p>{2}{3}</p>\n", level.number,
                htmlLine(level.title), level.author.isEmpty() ? "" : htmlLine(level.author) + " &middot; ",
                level.fault.empty() ? counted(std::ssize(level.board.boxes()), "box") : "unreadable");
    if (const QString why = whyUnplayable(level); !why.isEmpty())
        text += qformat("<p class=\"problem\">Cannot be played: {}</p>\n", htmlLine(why));
    if (!level.notes.isEmpty())
        text += qformat("<details><summary>Notes</summary>{}</details>\n", notesHtml(level.notes));
    text += qformat(
        "<details><summary>Level text</summary><pre>{}</pre><button>Copy</button></details>\n",
        levelText({.title = level.title, .author = level.author, .board = level.board}).toHtmlEscaped());
    if (!card.animation.isEmpty()) {
        const Score score = level.firstSolution()->score;
        text += qformat("<details><summary>Solution: {}, {}</summary>{}</details>\n",
                        counted(score.moves, "move"), counted(score.pushes, "push"),
                        imageTag(card.animation, card.size, "The solution of " + level.title));
    }
    return text + "</article>\n";
}

} // namespace

QByteArray galleryPage(const Collection& collection, std::span<const GalleryCard> cards,
                       const Description& skin) {
    QString page = qformat(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<header><h1>{0}</h1><p>{2}{3}</p>{4}</header>
<main>
)",
                           htmlLine(displayTitle(collection)), pageStyle, counted(std::ssize(cards), "level"),
                           collection.author.isEmpty() ? "" : " by " + htmlLine(collection.author),
                           notesHtml(collection.notes));
    for (std::size_t index = 0; index < cards.size(); ++index)
        page += cardHtml(collection.levels[index], cards[index]);
    page += qformat("</main>\n<footer><p>{}</p></footer>\n<script>{}</script>\n</body>\n</html>\n",
                    skinCreditHtml(skin), pageScript);
    return page.toUtf8();
}

} // namespace skn
