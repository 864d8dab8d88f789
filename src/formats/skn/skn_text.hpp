#pragma once

#include "formats/skn/skn_keys.hpp"
#include "io/lines.hpp"

#include <functional>
#include <vector>

namespace skn {

/// The UTF-8 text of a .skn file, seen as sections and keys. An edit changes only the lines it must.
/// The views that it hands out last until the next edit.
class SknText {
public:
    struct Section {
        std::string_view name;
        int line = 0;
        std::string_view whole; ///< From its header to the next one.
        std::string_view body;
    };

    /// A line that is neither blank nor a comment.
    struct Entry {
        std::string_view key;     ///< Empty if the line has no "=".
        std::string_view written; ///< The value as it stands, without a comment after a number.
        std::string_view whole;   ///< With its line end.
        int line = 0;

        /// Without enclosing quotes.
        std::string_view value() const;
    };

    explicit SknText(QByteArray utf8 = {});
    /// Whether section() would find it. Reads no further than it must.
    static bool hasSection(std::string_view text, std::string_view name);

    const QByteArray& utf8() const { return text_; }
    /// Up to and including [END].
    const std::vector<Section>& sections() const { return sections_; }
    const Section* section(std::string_view name) const;
    static void forEachEntry(const Section& section, const std::function<void(const Entry&)>& visit);

    /// The first line with this key, even if its value is empty.
    std::optional<Entry> find(SknKey key) const;
    QString value(SknKey key) const;

    void set(SknKey key, const QString& value);
    void remove(SknKey key);
    /// Makes `data`, in Base64, the content of a section.
    void setData(const char* sectionName, const QByteArray& data);
    /// Comments inside the section stay.
    void removeSection(const char* name);

private:
    void index();
    std::vector<Entry> entriesOf(SknKey key) const;
    QByteArray lineEnd() const;
    QByteArray commentsIn(const Section& section) const;
    void replace(std::string_view part, const QByteArray& with);
    void insertLines(const char* at, const QByteArray& lines);
    const Section& ensureSection(const char* name);

    QByteArray text_;
    std::vector<Section> sections_;
};

} // namespace skn
