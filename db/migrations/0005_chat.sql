CREATE TABLE `chat_devices` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`user_id` integer NOT NULL,
	`browser_key` text NOT NULL,
	`is_other_device` integer NOT NULL,
	`name` text NOT NULL,
	`mobile_number` text NOT NULL,
	`location` text NOT NULL,
	`registered_at` text NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `chat_users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `chat_devices_browser` ON `chat_devices` (`browser_key`,`user_id`);--> statement-breakpoint
CREATE INDEX `chat_devices_user` ON `chat_devices` (`user_id`);--> statement-breakpoint
CREATE TABLE `provider_status` (
	`id` integer PRIMARY KEY NOT NULL,
	`day` text DEFAULT '' NOT NULL,
	`calls` integer DEFAULT 0 NOT NULL,
	`last_failure` text,
	`last_failure_at` text,
	`is_failing` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `device_id` integer REFERENCES chat_devices(id) ON DELETE cascade;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `arrived_by` text;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `is_unanswered` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `answerer` text;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `sources` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `action` text;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `quote_product_slug` text;--> statement-breakpoint
ALTER TABLE `chat_messages` ADD `enquiry_id` integer REFERENCES enquiries(id) ON DELETE set null;--> statement-breakpoint
CREATE INDEX `chat_messages_device` ON `chat_messages` (`device_id`);--> statement-breakpoint
CREATE INDEX `chat_messages_enquiry` ON `chat_messages` (`enquiry_id`) WHERE enquiry_id is not null;--> statement-breakpoint
CREATE INDEX `chat_messages_unanswered` ON `chat_messages` (`content`) WHERE is_unanswered = 1;