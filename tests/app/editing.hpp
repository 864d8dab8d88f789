#pragma once

#include "app/driving.hpp"
#include "app/editor/editor_window.hpp"
#include "support/files.hpp"

#include <QLineEdit>

namespace skn::test {

// With CRLF, a run length and odd spacing, none of which a writer would choose.
inline constexpr const char* twoLevels =
    "Collection: Pair\r\nAuthor: Ann\r\n\r\nFirst\r\n\r\n7#\r\n#@ $ .#\r\n#     #\r\n7#\r\n\r\n"
    "Solution\r\nrRR\r\n\r\n\r\nSecond\r\n\r\n5#\r\n#@$.#\r\n5#\r\n";

class EditorTest : public InFolder {
protected:
    EditorTest() {
        window_.openLastSkin();
        showAndActivate(window_);
    }

    EditorDocument& document() { return window_.document(); }
    void openPair() { must(window_.files().open(write("pair.sok", twoLevels))); }
    std::string drawing() { return fmt::format("{}", fmt::join(document().level().board.rows(), "|")); }
    QString label(const char* name) const { return window_.findChild<QLabel*>(name)->text(); }
    bool comesToSay(const char* name, const QString& part) const {
        return eventually([&] { return label(name).contains(part); });
    }
    QStringList titles() {
        QStringList all;
        for (const Level& level : document().collection().levels)
            all << level.title;
        return all;
    }

    void drag(const char* brush, const char* tool, Cell from, Cell to) {
        choose(window_, brush);
        choose(window_, tool);
        drag(from, to);
    }
    void drag(Cell from, Cell to) {
        SketchView& view = window_.view();
        dragMouse(view, view.centreOf(from).toPoint(), view.centreOf(to).toPoint());
    }
    void dab(const char* brush, Cell cell) { drag(brush, "pen", cell, cell); }
    void type(const char* field, const QString& text) {
        auto* edit = window_.findChild<QLineEdit*>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
    }

    EditorWindow window_;
};

} // namespace skn::test
