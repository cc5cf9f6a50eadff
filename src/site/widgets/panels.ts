/** The React that a public page holds in a dialog or a popover. Each is fetched when it is first shown. */
export const PANELS = {
  chat: async () => (await import('#features/ai/assistant/visitor-panel.tsx')).VisitorPanel,
  guide: async () => (await import('#features/sales/leads/forms/guide-dialog.tsx')).GuideDialog,
  magnet: async () => (await import('#features/sales/leads/lead-magnet-dialog.tsx')).LeadMagnetDialog,
  webinar: async () => (await import('#features/sales/leads/forms/webinar-dialog.tsx')).WebinarDialog,
};

export type PanelName = keyof typeof PANELS;
