import { Bell as BellIcon, BellOff, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useAction, useFormat, useLang, useSession } from "@/kit";
import { Button, Dialog, Empty, useNameOf } from "@/ui";
import { useText } from "./messages";
import { wordingOf } from "./notices";
import { social } from "./services";
import "./social.css";

export default function Bell(): ReactNode {
  const [text, lang, format, nameOf] = [useText(), useLang(), useFormat(), useNameOf()];
  const { notifications = [], circle } = useSession() ?? {};
  const requests = circle?.asking.length ?? 0;
  const count = notifications.length + requests;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const dismiss = useAction((notificationIds: bigint[]) =>
    social.dismissNotifications({ notificationIds }),
  );

  const dismissAll = notifications.length > 1 && (
    <Button onClick={() => dismiss.run(notifications.map((it) => it.notificationId))}>
      {text.dismissAll}
    </Button>
  );
  return (
    <>
      <Button
        variant="quiet"
        small
        icon={BellIcon}
        aria-label={text.bell(count)}
        onClick={() => setOpen(true)}
      >
        {count > 0 && <span className="social-count">{count}</span>}
      </Button>
      {isOpen && (
        <Dialog title={text.notifications} onClose={close} actions={dismissAll}>
          {count === 0 && <Empty icon={BellOff} title={text.noNotifications} />}
          <ul className="plain-list social-list">
            {requests > 0 && (
              <li>
                <Link to="/friends" onClick={close}>
                  {text.requestCount(requests)}
                </Link>
              </li>
            )}
            {notifications.map((notification) => {
              const { notificationId, sender, atMs } = notification;
              const wording = wordingOf(notification);
              const details = [sender && nameOf(sender), notification.text, format.dateTime(atMs)];
              const remove = (): unknown => dismiss.run([notificationId]);
              return (
                <li key={notificationId}>
                  <div>
                    <Link
                      to={wording.to(notification)}
                      onClick={() => {
                        close();
                        remove();
                      }}
                    >
                      {wording[lang]}
                    </Link>
                    <p className="muted">{details.filter(Boolean).join(" · ")}</p>
                  </div>
                  <Button
                    variant="quiet"
                    small
                    icon={X}
                    aria-label={text.dismiss}
                    onClick={remove}
                  />
                </li>
              );
            })}
          </ul>
        </Dialog>
      )}
    </>
  );
}
