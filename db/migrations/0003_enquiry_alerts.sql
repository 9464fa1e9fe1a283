CREATE TABLE `enquiry_alerts` (
	`enquiry_id` integer PRIMARY KEY NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`next_attempt_at` text NOT NULL,
	`last_error` text,
	FOREIGN KEY (`enquiry_id`) REFERENCES `enquiries`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `enquiry_alerts_due` ON `enquiry_alerts` (`next_attempt_at`);--> statement-breakpoint
ALTER TABLE `enquiries` ADD `notes` text DEFAULT '' NOT NULL;--> statement-breakpoint
CREATE INDEX `enquiries_phone` ON `enquiries` (`phone_key`);--> statement-breakpoint
CREATE INDEX `enquiries_email` ON `enquiries` (email collate nocase);