// What the Link menu and the link's panel do.
#pragma once

#include "link/address_file.h"
#include "panels/link/link_panel.h"
#include "shell/engine_files.h"

namespace arcwright::ui {

class LinkCommands : public QObject {
    Q_OBJECT

public:
    LinkCommands(Workspace& workspace, const EngineFiles& engineFiles, QWidget* window);

    const LinkActions& actions() const { return m_actions; }

signals:
    void wantsAttention();
    void projectChanged(const QString& name);
    void fitted(const QString& findings, bool wasApplied);

private:
    void setLinked(bool isOn);
    void leaveAddressInProject();
    std::optional<QString> addressPath() const;
    std::string nameToFire() const;
    const Body* bodyToFit() const;
    void fit();
    void save();
    void enableActions();

    Workspace& m_workspace;
    const EngineFiles& m_engineFiles;
    QWidget* m_window;
    LinkActions m_actions{};
    std::optional<AddressFile> m_addressFile;
};

}  // namespace arcwright::ui
