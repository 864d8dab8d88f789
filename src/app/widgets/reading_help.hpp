#pragma once

#include "app/settings.hpp"
#include "app/widgets/message_bar.hpp"

/// What a user can tell a window about a file that it cannot read by itself.
namespace skn {

/// These change the source as the user says, and return false if the user gives up.
bool askForEncoding(QWidget& window, Source& source);
bool askForLegend(QWidget& window, Source& source);

/// Shows why a source was refused. If the user's word could help, a button asks for it and calls `reopen`.
void showRefusal(MessageBar& messages, const Diagnostic& refusal, const Source& source,
                 const std::function<void(const Source&)>& reopen);

} // namespace skn
