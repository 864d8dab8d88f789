#include "levels/slc_document.hpp"

#include "io/lines.hpp"
#include "levels/slc_elements.hpp"
#include "levels/slc_writer.hpp"

#include <algorithm>

namespace skn {
namespace {

class SlcReviser {
public:
    SlcReviser(std::string_view text, const XmlElement& root, const XmlElement& list, bool asciiOnly)
        : text_(text), root_(root), list_(list), elements_(list.all("Level")), lineEnd_(lineEndOf(text)),
          asciiOnly_(asciiOnly) {}

    std::string revised(const Collection& was, const Collection& now) const {
        Splice splice({0, text_.size()});
        if (now.title != was.title)
            setTitle(splice, asValue(now.title));
        if (now.notes != was.notes)
            setNotes(splice, root_, now.notes, &list_);
        const QString inherited = now.author == was.author ? was.author : asValue(now.author);
        if (now.author != was.author)
            setAttribute(splice, list_, "Copyright", inherited);

        std::vector<Stated> stated;
        stated.reserve(elements_.size());
        for (const XmlElement* element : elements_)
            stated.push_back({states(*element, "Id"), states(*element, "Copyright")});
        std::string levels;
        QSize largest(0, 0);
        for (const LevelRevision& level : revisionsOf(now, was, stated)) {
            levels += levelText(level, inherited);
            if (level.was == nullptr || level.was->board != level.now->board)
                largest = largest.expandedTo({level.now->board.width(), level.now->board.height()});
        }
        for (const auto& [name, size] :
             {std::pair("MaxWidth", largest.width()), {"MaxHeight", largest.height()}})
            if (const auto old = list_.attribute(text_, name);
                old && size > toInteger(old->in(text_)).value_or(size))
                splice.replace(*old, std::to_string(size));
        splice.replace({spaceBefore(*elements_.front()).begin, elements_.back()->whole.end},
                       std::move(levels));
        return std::move(splice).appliedTo(text_);
    }

private:
    std::string withLineEnds(const QString& text) const {
        return text.toUtf8().replace('\n', QByteArray::fromStdString(lineEnd_)).toStdString();
    }
    std::string escaped(const QString& text) const { return withLineEnds(xmlEscaped(text, asciiOnly_)); }

    Span spaceBefore(const XmlElement& element) const {
        return {text_.find_last_not_of(" \t\r\n", element.whole.begin - 1) + 1, element.whole.begin};
    }
    /// The line end and the indentation with which to set a new element beside this one.
    std::string leadOf(const XmlElement& element) const {
        const std::string_view space = spaceBefore(element).in(text_);
        const std::size_t last = space.find_last_of("\r\n");
        return last == std::string_view::npos ? std::string()
                                              : lineEnd_ + std::string(space.substr(last + 1));
    }
    QString indentOf(const XmlElement& element) const {
        return toQString(leadOf(element)).remove('\r').remove('\n');
    }
    void remove(Splice& splice, const XmlElement& element) const {
        splice.remove({spaceBefore(element).begin, element.whole.end});
    }

    bool states(const XmlElement& element, const char* name) const {
        return !trimmed(element.attribute(text_, name).value_or(Span{}).in(text_)).empty();
    }

    void setAttribute(Splice& splice, const XmlElement& element, const char* name,
                      const QString& value) const {
        if (const std::optional<Span> old = element.attribute(text_, name))
            splice.replace(*old, escaped(value));
        else
            splice.insert(element.endOfAttributes(), fmt::format(R"( {}="{}")", name, escaped(value)));
    }

    void setContent(Splice& splice, const XmlElement& element, const QString& value) const {
        if (element.isSelfClosing()) {
            splice.replace(element.whole, fmt::format("<{0}>{1}</{0}>", element.name, escaped(value)));
            return;
        }
        // The white space around the text is the file's layout.
        const std::string_view old = element.content.in(text_);
        const std::size_t first = std::min(old.find_first_not_of(" \t\r\n"), old.size());
        const std::size_t end = std::max(first, old.find_last_not_of(" \t\r\n") + 1);
        splice.replace({element.content.begin + first, element.content.begin + end}, escaped(value));
    }

    void addBefore(Splice& splice, const XmlElement& next, const char* name, const QString& value) const {
        splice.insert(spaceBefore(next).begin,
                      fmt::format("{0}<{1}>{2}</{1}>", leadOf(next), name, escaped(value)));
    }

    void setTitle(Splice& splice, const QString& title) const {
        if (const auto old = root_.all("Title"); !old.empty())
            setContent(splice, *old.back(), title);
        else
            addBefore(splice, root_.children.front(), "Title", title);
    }

    /// The reader joins the description, the address and the link. Those two stay if the notes still end so.
    void setNotes(Splice& splice, const XmlElement& parent, const QString& notes,
                  const XmlElement* next) const {
        QStringList lines = notes.trimmed().split('\n');
        const XmlElement* description = nullptr;
        for (auto child = parent.children.rbegin(); child != parent.children.rend(); ++child) {
            const bool isDescription = sameName(child->name, "Description");
            if (!isDescription && !sameName(child->name, "Email") && !sameName(child->name, "Url"))
                continue;
            const std::string_view old = trimmed(child->content.in(text_));
            if (isDescription && description == nullptr)
                description = &*child;
            else if (description == nullptr && !lines.isEmpty() &&
                     old == xmlEscaped(lines.back(), false).toStdString())
                lines.removeLast();
            else if (!old.empty())
                remove(splice, *child);
            next = next != nullptr ? &*child : nullptr;
        }
        if (description != nullptr)
            setContent(splice, *description, lines.join('\n'));
        else if (next != nullptr)
            addBefore(splice, *next, "Description", lines.join('\n'));
    }

    void setBoard(Splice& splice, const XmlElement& element, const Board& was, const Board& now) const {
        for (const auto& [name, size] : {std::pair("Width", now.width()), {"Height", now.height()}})
            if (const std::optional<Span> old = element.attribute(text_, name))
                splice.replace(*old, std::to_string(size));
        const std::vector<const XmlElement*> old = element.all("L");
        const std::vector<std::string> before = was.rows();
        const std::vector<std::string> rows = now.rows();
        // A row is kept only where the file's rows are the board's, with no margin around them.
        const bool aligned =
            std::ranges::equal(old, before, [this](const XmlElement* line, const std::string& row) {
                return line->content.in(text_).find_first_not_of(" -_") == row.find_first_not_of(' ');
            });
        for (std::size_t y = 0; y < std::max(old.size(), rows.size()); ++y) {
            if (y >= rows.size())
                remove(splice, *old[y]);
            else if (y >= old.size())
                splice.insert(old.back()->whole.end, leadOf(*old.back()) + "<L>" + rows[y] + "</L>");
            else if (!aligned || before[y] != rows[y])
                splice.replace(old[y]->whole, "<L>" + rows[y] + "</L>");
        }
    }

    /// The level with what stands above it, such as a comment.
    std::string levelText(const LevelRevision& level, const QString& inherited) const {
        const bool boardChanged = level.was != nullptr && level.was->board != level.now->board;
        if (level.was == nullptr || (boardChanged && elements_[level.oldIndex()]->all("L").empty())) {
            const std::string lead = leadOf(*elements_.front());
            return lead + withLineEnds(slcLevel(level, inherited, indentOf(*elements_.front()), asciiOnly_));
        }
        const std::size_t index = level.oldIndex();
        const XmlElement& element = *elements_[index];
        Splice splice(
            {index == 0 ? spaceBefore(element).begin : elements_[index - 1]->whole.end, element.whole.end});
        if (level.title != (states(element, "Id") ? level.was->title : QString::number(level.number)))
            setAttribute(splice, element, "Id", level.title);
        if (level.author != (states(element, "Copyright") ? level.was->author : inherited))
            setAttribute(splice, element, "Copyright", level.author);
        QString comment = linesAdded(level.was->remarks, level.now->remarks);
        if (level.now->notes != level.was->notes) {
            setNotes(splice, element, level.now->notes, nullptr);
            if (element.all("Description").empty())
                appendLines(comment, linesAdded(level.was->notes, level.now->notes));
        }
        splice.insert(element.whole.begin, withLineEnds(xmlComment(comment, indentOf(element), asciiOnly_)));
        if (boardChanged)
            setBoard(splice, element, level.was->board, level.now->board);
        return std::move(splice).appliedTo(text_);
    }

    std::string_view text_;
    const XmlElement& root_;
    const XmlElement& list_;
    std::vector<const XmlElement*> elements_;
    std::string lineEnd_;
    bool asciiOnly_;
};

} // namespace

std::optional<QByteArray> revisedSlc(const QByteArray& text, const Collection& was, const Collection& now,
                                     bool asciiOnly) {
    const XmlElement root = rootElementOf(viewOf(text));
    const std::vector<const XmlElement*> lists = root.all("LevelCollection");
    if (lists.size() != 1 || lists.front()->all("Level").size() != was.levels.size())
        return std::nullopt;
    return QByteArray::fromStdString(
        SlcReviser(viewOf(text), root, *lists.front(), asciiOnly).revised(was, now));
}

} // namespace skn
